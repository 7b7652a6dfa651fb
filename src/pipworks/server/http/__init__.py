"""What all routes share: middleware, dependencies, error handlers and templates."""
