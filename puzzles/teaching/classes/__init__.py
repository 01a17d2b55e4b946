"""Classes, their pupils, and how a pupil signs in."""
