"""The message catalogues, and the sentences that explanations and renderers make from them."""
