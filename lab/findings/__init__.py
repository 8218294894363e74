"""The experiments behind docs/findings.md."""
