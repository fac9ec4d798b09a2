"""The local web application. This folder serves it, `tasks/` is what its workers do, and `static/` is the page."""
