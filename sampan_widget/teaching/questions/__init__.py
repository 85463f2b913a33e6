"""Questions about a position, and the quizzes and worksheets that are made of them."""
