"""All solutions as paths through layers of states. docs/architecture.md has the steps."""
