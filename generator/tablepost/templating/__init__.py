"""Jinja templates from strangers' packs, run within limits."""
