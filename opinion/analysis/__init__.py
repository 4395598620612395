"""From classified sentences to findings."""
