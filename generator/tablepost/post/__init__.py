"""Reports, finding orders in a message, deadlines, and the mail and forum transports."""
