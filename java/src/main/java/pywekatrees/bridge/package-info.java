/** The few entry points that the Python and R packages call. */
package pywekatrees.bridge;
