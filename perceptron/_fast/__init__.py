"""What makes `train`, `sweep` and `separability` fast and exact. Nothing here is public.

The result must always be that of `perceptron.algorithm.learn` on fractions. Floats pass over the
rows that are surely right, long decimals settle the close calls, and `perceptron.rule` does the
rest. Start reading at rounding.py, then block_search.py.
"""
