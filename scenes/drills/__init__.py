"""The drills, and the four challenges: counting speed, the quiz, the masters’ problems and My mistakes."""
