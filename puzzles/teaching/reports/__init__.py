"""What a teacher asks: who has done the work, which words they miss, and what to practise."""
