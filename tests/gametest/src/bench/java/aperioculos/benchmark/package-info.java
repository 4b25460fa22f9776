/** The benchmark for real Forge: a mod of its own, which runs with or without Aperi Oculos. */
package aperioculos.benchmark;
