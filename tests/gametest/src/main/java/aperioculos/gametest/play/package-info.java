/** Scenes of play with both jars, the shipped configs and every mob's own AI. */
package aperioculos.gametest.play;
