package dev.squab.type;

import java.io.Serializable;

/**
 * What a plan expects of a value. Every type admits null. A user's function may return a value of
 * another type than it declared, which passes untouched until something computes with it.
 */
public sealed interface Type extends Serializable permits ScalarType, TupleType, BagType, MapType {}
