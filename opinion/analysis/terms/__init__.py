"""From a topic typed once to the terms for it in each language's documents."""

from opinion.analysis.terms.proposals import Proposal, propose_terms
from opinion.analysis.terms.suggestions import suggest_topics

__all__ = ["Proposal", "propose_terms", "suggest_topics"]
