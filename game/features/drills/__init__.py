"""The drills and challenges: their hands, problems and explanations."""
