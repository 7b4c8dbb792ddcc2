"""The only code that knows the node types of clingo's syntax trees. To all others, a tree is opaque."""
