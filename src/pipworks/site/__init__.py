"""The static site: building it, and what runs in its worker."""
