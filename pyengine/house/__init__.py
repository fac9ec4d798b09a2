"""House rules: from a provision in the scenario's vocabulary to ASP. The words and their ASP are in rules/house/."""
