"""What a problem author does: write a problem, and verify that its tests are strong."""
