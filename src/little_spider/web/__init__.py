"""The card table's web server. It only translates between HTTP and `api`."""
