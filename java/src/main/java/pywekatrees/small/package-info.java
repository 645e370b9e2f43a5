/**
 * SmallTree. {@code SmallFit} tells the whole of one fit. {@code TestSearch} finds a node's best
 * tests, {@code TreeSearch} the best tree of every size, and {@code Sizes} offers those trees to
 * the fold loop.
 */
package pywekatrees.small;
