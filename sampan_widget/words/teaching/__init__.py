"""What exercises, quizzes and homework say."""
