"""What all routes share: middleware, mounting and running operations, and errors."""
