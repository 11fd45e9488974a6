package io.github.hwatu.jackson;

import com.fasterxml.jackson.annotation.JsonFormat;
import io.github.hwatu.card.HwatuException;
import java.io.StringWriter;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.Version;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.type.WritableTypeId;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.KeyDeserializer;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.deser.Deserializers;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.jsontype.TypeDeserializer;
import tools.jackson.databind.jsontype.TypeSerializer;
import tools.jackson.databind.ser.Serializers;

/** The module for Jackson 3, which {@code JsonMapper.builder().findAndAddModules()} finds, as Spring Boot 4 does. */
public final class HwatuJackson3Module extends JacksonModule {
    private static final JsonFactory TEXT = new JsonFactory();

    /** Makes the module, which has no settings. */
    public HwatuJackson3Module() {}

    @Override
    public String getModuleName() {
        return "hwatu-rules";
    }

    @Override
    public Version version() {
        return Version.unknownVersion();
    }

    @Override
    public void setupModule(SetupContext context) {
        context.addSerializers(new Writers());
        context.addDeserializers(new Readers());
        context.addKeySerializers(new KeyWriters());
        context.addKeyDeserializers(
                (type, config, bean) -> Forms.isKey(type.getRawClass()) ? new KeyReader(type.getRawClass()) : null);
    }

    private static DatabindException badInput(JsonParser in, Class<?> type, HwatuException fault) {
        DatabindException refusal = MismatchedInputException.from(in, type, fault.getMessage());
        refusal.initCause(fault);
        return refusal;
    }

    private static final class Writers implements Serializers {
        @Override
        public @Nullable ValueSerializer<?> findSerializer(
                SerializationConfig config, JavaType type, BeanDescription.Supplier bean, JsonFormat.Value format) {
            return Forms.of(type.getRawClass()).map(ValueWriter::new).orElse(null);
        }

        @Override
        public @Nullable ValueSerializer<?> findEnumSerializer(
                SerializationConfig config, JavaType type, BeanDescription.Supplier bean, JsonFormat.Value format) {
            return findSerializer(config, type, bean, format);
        }
    }

    private static final class ValueWriter extends ValueSerializer<Object> {
        private final Form form;

        ValueWriter(Form form) {
            this.form = form;
        }

        /**
         * The JSON is copied token by token. Raw text would be neither a tree nor pretty, and suits no other format.
         */
        @Override
        public void serialize(Object value, JsonGenerator out, SerializationContext context) {
            try (JsonParser json = TEXT.createParser(ObjectReadContext.empty(), form.write(value))) {
                json.nextToken();
                out.copyCurrentStructure(json);
            } catch (Form.Unsupported refusal) {
                context.reportBadDefinition(value.getClass(), refusal.about(value.getClass()));
            } catch (IllegalArgumentException refusal) {
                throw DatabindException.from(out, refusal.getMessage(), refusal);
            }
        }

        /** A type's id goes around the JSON, as it does for a scalar, since the schema has no key for it. */
        @Override
        public void serializeWithType(
                Object value, JsonGenerator out, SerializationContext context, TypeSerializer ids) {
            WritableTypeId id = ids.writeTypePrefix(out, context, ids.typeId(value, JsonToken.VALUE_STRING));
            serialize(value, out, context);
            ids.writeTypeSuffix(out, context, id);
        }
    }

    private static final class Readers implements Deserializers {
        @Override
        public @Nullable ValueDeserializer<?> findBeanDeserializer(
                JavaType type, DeserializationConfig config, BeanDescription.Supplier bean) {
            return Forms.of(type.getRawClass())
                    .map(form -> new ValueReader(form, type.getRawClass()))
                    .orElse(null);
        }

        @Override
        public @Nullable ValueDeserializer<?> findEnumDeserializer(
                JavaType type, DeserializationConfig config, BeanDescription.Supplier bean) {
            return findBeanDeserializer(type, config, bean);
        }

        @Override
        public boolean hasDeserializerFor(DeserializationConfig config, Class<?> type) {
            return Forms.of(type).isPresent();
        }
    }

    private static final class ValueReader extends ValueDeserializer<Object> {
        private final Form form;
        private final Class<?> type;

        ValueReader(Form form, Class<?> type) {
            this.form = form;
            this.type = type;
        }

        @Override
        public Object deserialize(JsonParser in, DeserializationContext context) {
            try {
                return form.read(textOfValue(in), type);
            } catch (Form.Unsupported refusal) {
                return context.reportBadDefinition(type, refusal.about(type));
            } catch (StreamReadException syntax) {
                throw badInput(
                        in,
                        type,
                        Form.malformed(
                                in.currentLocation().getLineNr(),
                                in.currentLocation().getColumnNr()));
            } catch (HwatuException fault) {
                throw badInput(in, type, fault);
            }
        }

        @Override
        public Object deserializeWithType(JsonParser in, DeserializationContext context, TypeDeserializer ids) {
            return ids.deserializeTypedFromScalar(in, context);
        }

        @Override
        public boolean isCachable() {
            return true;
        }

        /**
         * A tree would drop a key that comes twice, and round a long numeral that ends in ".0". The library must see
         * both as they came.
         */
        private static String textOfValue(JsonParser in) {
            StringWriter text = new StringWriter();
            try (JsonGenerator out = TEXT.createGenerator(ObjectWriteContext.empty(), text)) {
                do {
                    if (in.hasToken(JsonToken.VALUE_NUMBER_FLOAT)) {
                        out.writeNumber(in.getString());
                    } else {
                        out.copyCurrentEvent(in);
                    }
                } while (!out.streamWriteContext().inRoot() && in.nextToken() != null);
            }
            return text.toString();
        }
    }

    private static final class KeyWriters implements Serializers {
        @Override
        public @Nullable ValueSerializer<?> findSerializer(
                SerializationConfig config, JavaType type, BeanDescription.Supplier bean, JsonFormat.Value format) {
            return Forms.isKey(type.getRawClass()) ? new KeyWriter() : null;
        }
    }

    private static final class KeyWriter extends ValueSerializer<Object> {
        @Override
        public void serialize(Object key, JsonGenerator out, SerializationContext context) {
            out.writeName(Forms.keyOf(key));
        }
    }

    private static final class KeyReader extends KeyDeserializer {
        private final Class<?> type;

        KeyReader(Class<?> type) {
            this.type = type;
        }

        @Override
        public Object deserializeKey(String key, DeserializationContext context) {
            try {
                return Forms.readKey(key, type);
            } catch (HwatuException fault) {
                throw badInput(context.getParser(), type, fault);
            }
        }
    }
}
