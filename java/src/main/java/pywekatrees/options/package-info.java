/** The table of options that Python shares, and how Weka's flags and properties follow it. */
package pywekatrees.options;
