"""Stages: the steps that bring a robot to each screen, for screenshots and layout tests."""
