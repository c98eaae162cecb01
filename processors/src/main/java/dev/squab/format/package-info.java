/**
 * What all file formats share: listing inputs, and output folders that appear whole or not at all.
 */
package dev.squab.format;
