"""One module or package for each page. Each has a `scene` and a `sidebar`."""
