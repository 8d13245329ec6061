"""Ways to adopt statecard: a client wrapper, a proxy, and adapters for other libraries."""
