/** Anna's backpack, gear and voice. */
package aperioculos.gametest.belongings;
