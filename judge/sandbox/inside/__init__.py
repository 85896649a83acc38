"""Code that runs in the fork server and its children.

Every import here makes each fork dearer, and is visible to a submission.
"""
