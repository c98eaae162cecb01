package dev.squab.pig.bridge;

import dev.squab.cluster.Attachments;
import dev.squab.expression.BagExpression;
import dev.squab.expression.BagStep;
import dev.squab.expression.Call;
import dev.squab.expression.Expression;
import dev.squab.expression.MakeTuple;
import dev.squab.format.FileOutput;
import dev.squab.function.Purity;
import dev.squab.function.ScalarFunction;
import dev.squab.function.Transform;
import dev.squab.io.Sink;
import dev.squab.io.Source;
import dev.squab.task.Origin;
import dev.squab.type.Schema;
import dev.squab.type.Type;
import dev.squab.type.Usage;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.pig.Algebraic;
import org.apache.pig.EvalFunc;
import org.apache.pig.FuncSpec;
import org.apache.pig.LoadFunc;
import org.apache.pig.PigConfiguration;
import org.apache.pig.ResourceSchema;
import org.apache.pig.StoreFuncInterface;
import org.apache.pig.StoreResources;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.util.ObjectSerializer;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.impl.util.Utils;
import org.apache.pig.newplan.logical.expression.UserFuncExpression;
import org.apache.pig.newplan.logical.relational.LOGenerate;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.tools.pigstats.ScriptState;

/**
 * Makes expressions, sources and sinks of the functions, loaders and storers that one job's script
 * uses, and collects what they need in the job's tasks.
 */
public final class Bridge {

  private final PigContext pig;
  private final Configuration configuration;
  private final Luggage luggage;

  /** The configuration is the job's own: the bridge writes in it. */
  public Bridge(PigContext pig, Configuration configuration) {
    this.pig = pig;
    this.configuration = configuration;
    this.luggage = new Luggage(pig, configuration);
    configuration.setClassLoader(PigContext.getClassLoader());
    UDFContext.getUDFContext().addJobConf(configuration);
    // Functions read these, to name what they write and to agree on the time.
    configuration.setIfUnset(
        MRJobConfig.JOB_NAME, pig.getProperties().getProperty(PigContext.JOB_NAME, "PigLatin"));
    configuration.setIfUnset(
        "pig.job.submitted.timestamp", Long.toString(System.currentTimeMillis()));
    if (ScriptState.get() != null) {
      configuration.set("pig.script.id", ScriptState.get().getId());
    }
  }

  /** A call of an EvalFunc, as an aggregate where it is Algebraic and its bag is a group's. */
  public Expression call(UserFuncExpression call, List<Expression> arguments, Origin origin)
      throws FrontendException {
    UserClass function = prepare(call);
    Type type = PigTypes.type(call.getFieldSchema());
    if (function.className().equals(PythonFunction.PIG_CLASS)) {
      return callPython(call, function, MakeTuple.of(arguments), origin);
    }
    boolean aligned = call.getArguments().size() == arguments.size();
    if (call.getEvalFunc() instanceof Algebraic
        && aligned
        && !configuration.getBoolean(PigConfiguration.PIG_EXEC_NO_COMBINER, false)
        && CallContext.takesUnorderedGroup(call)) {
      Expression bag = arguments.get(0);
      BagStep reduce =
          new BagStep.Reduce(
              new AlgebraicFunction(function, type), List.of(BagExpression.elementOf(bag)));
      return new BagExpression(bag, List.of(), reduce, origin);
    }
    List<Integer> batched =
        aligned && configuration.getBoolean(PigConfiguration.PIG_OPT_ACCUMULATOR, true)
            ? CallContext.accumulatedArguments(call)
            : List.of();
    ScalarFunction row = new RowFunction(function, type, Purities.of(function, arguments), batched);
    return new Call(row, List.of(MakeTuple.of(arguments)), origin);
  }

  /** A call whose arguments are the fields of a tuple, however many it has. */
  public Expression callOnTuple(UserFuncExpression call, Expression tuple, Origin origin)
      throws FrontendException {
    UserClass function = prepare(call);
    Type type = PigTypes.type(call.getFieldSchema());
    if (function.className().equals(PythonFunction.PIG_CLASS)) {
      return callPython(call, function, tuple, origin);
    }
    Purity purity = Purities.of(function, List.of(tuple));
    return new Call(new RowFunction(function, type, purity, List.of()), List.of(tuple), origin);
  }

  /** The step that has to come before a GENERATE whose functions want a last call, if any do. */
  public Optional<Transform> endOfInput(LOGenerate generate, Schema rows) {
    Set<String> signatures =
        CallContext.callsIn(generate).stream()
            .filter(call -> call.getEvalFunc().needEndOfAllInputProcessing())
            .map(UserFuncExpression::getSignature)
            .collect(Collectors.toSet());
    return signatures.isEmpty() ? Optional.empty() : Optional.of(new EndOfInput(rows, signatures));
  }

  /**
   * Reads the raw bytes in a value as the target type, by a loader's own caster. Whatever is not
   * raw bytes is left for an ordinary cast.
   */
  public Expression decode(FuncSpec loader, Type target, Expression value, Origin origin) {
    return new Call(
        new Decoder(luggage.use(UserClass.of(loader, null)), target, Usage.WHOLE),
        List.of(value),
        origin);
  }

  /** The function for a PARTITION BY, of the keys followed by the number of tasks. */
  public ScalarFunction partitioner(String className) {
    return new UserPartitioner(luggage.use(UserClass.of(new FuncSpec(className), null)));
  }

  /** The rows of a LOAD, through its LoadFunc. */
  public Source load(LOLoad load) throws FrontendException {
    UserClass loader =
        luggage.use(UserClass.of(load.getFileSpec().getFuncSpec(), load.getSignature()));
    String location = load.getFileSpec().getFileName();
    String schemaKey = Utils.getScriptSchemaKey(load.getSignature());
    if (load.getConfiguration() != null && load.getConfiguration().get(schemaKey) != null) {
      configuration.set(schemaKey, load.getConfiguration().get(schemaKey));
    }
    LoaderSource source =
        new LoaderSource(
            loader,
            location,
            PigTypes.schema(load.getSchema()),
            load.getSchema() != null,
            Usage.WHOLE,
            HadoopJobs.fileSystemsOf(location, configuration));
    LoadFunc function = load.getLoadFunc();
    luggage.pack(
        loader.name() + " cannot read " + location,
        job -> {
          source.locate(function, job);
          function.addCredentials(job.getCredentials(), job.getConfiguration());
          luggage.addFiles(function.getCacheFiles(), function.getShipFiles());
          return source;
        });
    return source;
  }

  /**
   * Where a STORE's rows go, through its StoreFunc.
   *
   * @param ragged whether each row arrives as one tuple, and not as columns
   */
  public Sink store(LOStore store, boolean ragged) throws FrontendException {
    UserClass storer =
        luggage.use(UserClass.of(store.getOutputSpec().getFuncSpec(), store.getSignature()));
    String location = store.getOutputSpec().getFileName();
    StoreFuncInterface function = store.getStoreFunc();
    Optional<FileOutput> staged =
        luggage.pack(
            storer.name() + " cannot write " + location,
            job -> {
              function.setStoreLocation(location, job);
              function.addCredentials(job.getCredentials(), job.getConfiguration());
              if (function instanceof StoreResources resources) {
                luggage.addFiles(resources.getCacheFiles(), resources.getShipFiles());
              }
              return StorerSink.stagingFor(function, job);
            });
    ResourceSchema schema =
        store.getSchema() == null
            ? null
            : new ResourceSchema(store.getSchema(), store.getSortInfo());
    List<URI> accessed = HadoopJobs.fileSystemsOf(location, configuration);
    return new StorerSink(storer, location, schema, ragged, staged.orElse(null), accessed);
  }

  /** Last of all: completes the configuration, and lists the jars and files that tasks need. */
  public Attachments finish() {
    return Failures.callOnce(
        "cannot send the functions' settings to their tasks",
        () -> {
          configuration.set(
              PigTask.IMPORTS, ObjectSerializer.serialize(PigContext.getPackageImportList()));
          // CurrentTime reads this, and so is one instant for all of a job's tasks.
          configuration.setLong("pig.job.submitted.timestamp", System.currentTimeMillis());
          UDFContext context = UDFContext.getUDFContext();
          if (context.getClientSystemProps() == null) {
            context.setClientSystemProps(pig.getProperties());
          }
          context.serialize(configuration);
          return luggage.close();
        });
  }

  /** Unlike other functions, one in Python gets nothing if the script gives it no arguments. */
  private static Expression callPython(
      UserFuncExpression call, UserClass host, Expression tuple, Origin origin)
      throws FrontendException {
    Expression arguments = call.getArguments().isEmpty() ? MakeTuple.of(List.of()) : tuple;
    return new Call(
        PythonFunction.of(host, PigTypes.type(call.getFieldSchema())), List.of(arguments), origin);
  }

  private UserClass prepare(UserFuncExpression call) throws FrontendException {
    // This also settles which method an invoker calls, and notes the input schema for the tasks.
    call.getFieldSchema();
    UserClass function = luggage.use(UserClass.of(call.getFuncSpec(), call.getSignature()));
    EvalFunc<?> instance = call.getEvalFunc();
    Failures.callOnce(
        function.name() + " could not start",
        () -> {
          instance.setUDFContextSignature(call.getSignature());
          instance.addCredentials(luggage.credentials(), configuration);
          luggage.addFiles(instance.getCacheFiles(), instance.getShipFiles());
          return instance;
        });
    return function;
  }
}
