"""Study: which words are due and which are new, a sitting, and what a changed list does to them."""
