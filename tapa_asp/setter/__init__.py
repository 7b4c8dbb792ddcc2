"""The setter's tools. Each has a package or a module here, beside the modules that several of them share."""
