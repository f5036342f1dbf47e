"""What makes `train`, `sweep` and `separability` fast and exact. Nothing here is public.

The result must always be that of `perceptron.algorithm.learn` on fractions. Floats decide every
row whose z is clearly positive or negative. Where rounding could have changed the sign, z is
computed again in exact decimals. Start reading at rounding.py, which defines the terms used here,
and then block_search.py.
"""
