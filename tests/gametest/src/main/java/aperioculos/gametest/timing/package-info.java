/** Compares what ticks cost, within one process. It needs no other mod. */
package aperioculos.gametest.timing;
