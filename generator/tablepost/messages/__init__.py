"""A writer's own text, and the orders and requests in it."""
