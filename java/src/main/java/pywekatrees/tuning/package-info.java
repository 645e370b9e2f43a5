/** Sweeps over a learner's options, and the rules that choose from them. */
package pywekatrees.tuning;
