"""The pictures of items, furniture and particles."""
