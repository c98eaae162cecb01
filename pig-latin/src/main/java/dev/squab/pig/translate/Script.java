package dev.squab.pig.translate;

import dev.squab.pig.bridge.Bridge;
import java.net.URI;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.impl.PigContext;
import org.apache.pig.newplan.Operator;

/**
 * What the statements of one phase share.
 *
 * @param relations those translated so far
 * @param commandFiles what STREAM commands expect in their working folder, by name there
 */
record Script(
    PigContext context,
    Configuration configuration,
    Bridge bridge,
    Conversions conversions,
    Shapes shapes,
    Map<Operator, Relation> relations,
    Map<String, URI> commandFiles) {}
