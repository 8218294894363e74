"""How the principles are weighed, priced and pictured."""
