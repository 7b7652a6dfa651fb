"""What a page is sent. Each function is pure, and returns dataclasses that `to_json` writes."""
