"""The templates of pages, and the tables and drawings in them."""
