package io.github.hwatu.jackson;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.Version;
import com.fasterxml.jackson.core.exc.StreamReadException;
import com.fasterxml.jackson.core.type.WritableTypeId;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.Deserializers;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.ser.Serializers;
import io.github.hwatu.card.HwatuException;
import java.io.IOException;
import java.io.StringWriter;
import org.jspecify.annotations.Nullable;

/**
 * The module for Jackson 2, which {@code ObjectMapper.findAndRegisterModules()} finds. Under Spring Boot 3, declare it
 * as a bean.
 */
public final class HwatuJackson2Module extends com.fasterxml.jackson.databind.Module {
    private static final JsonFactory TEXT = new JsonFactory();

    /** Makes the module, which has no settings. */
    public HwatuJackson2Module() {}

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

    private static JsonMappingException badInput(JsonParser in, Class<?> type, HwatuException fault) {
        JsonMappingException refusal = MismatchedInputException.from(in, type, fault.getMessage());
        refusal.initCause(fault);
        return refusal;
    }

    private static final class Writers extends Serializers.Base {
        @Override
        public @Nullable JsonSerializer<?> findSerializer(
                SerializationConfig config, JavaType type, BeanDescription bean) {
            return Forms.of(type.getRawClass()).map(ValueWriter::new).orElse(null);
        }
    }

    private static final class ValueWriter extends JsonSerializer<Object> {
        private final Form form;

        ValueWriter(Form form) {
            this.form = form;
        }

        /**
         * The JSON is copied token by token. Raw text would be neither a tree nor pretty, and suits no other format.
         */
        @Override
        public void serialize(Object value, JsonGenerator out, SerializerProvider context) throws IOException {
            try (JsonParser json = TEXT.createParser(form.write(value))) {
                json.nextToken();
                out.copyCurrentStructure(json);
            } catch (Form.Unsupported refusal) {
                context.reportBadDefinition(value.getClass(), refusal.about(value.getClass()));
            } catch (IllegalArgumentException refusal) {
                throw JsonMappingException.from(out, refusal.getMessage(), refusal);
            }
        }

        /** A type's id goes around the JSON, as it does for a scalar, since the schema has no key for it. */
        @Override
        public void serializeWithType(Object value, JsonGenerator out, SerializerProvider context, TypeSerializer ids)
                throws IOException {
            WritableTypeId id = ids.writeTypePrefix(out, ids.typeId(value, JsonToken.VALUE_STRING));
            serialize(value, out, context);
            ids.writeTypeSuffix(out, id);
        }
    }

    private static final class Readers extends Deserializers.Base {
        @Override
        public @Nullable JsonDeserializer<?> findBeanDeserializer(
                JavaType type, DeserializationConfig config, BeanDescription bean) {
            return readerOf(type.getRawClass());
        }

        @Override
        public @Nullable JsonDeserializer<?> findEnumDeserializer(
                Class<?> type, DeserializationConfig config, BeanDescription bean) {
            return readerOf(type);
        }

        private static @Nullable ValueReader readerOf(Class<?> type) {
            return Forms.of(type).map(form -> new ValueReader(form, type)).orElse(null);
        }
    }

    private static final class ValueReader extends JsonDeserializer<Object> {
        private final Form form;
        private final Class<?> type;

        ValueReader(Form form, Class<?> type) {
            this.form = form;
            this.type = type;
        }

        @Override
        public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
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
        public Object deserializeWithType(JsonParser in, DeserializationContext context, TypeDeserializer ids)
                throws IOException {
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
        private static String textOfValue(JsonParser in) throws IOException {
            StringWriter text = new StringWriter();
            try (JsonGenerator out = TEXT.createGenerator(text)) {
                do {
                    if (in.hasToken(JsonToken.VALUE_NUMBER_FLOAT)) {
                        out.writeNumber(in.getText());
                    } else {
                        out.copyCurrentEvent(in);
                    }
                } while (!out.getOutputContext().inRoot() && in.nextToken() != null);
            }
            return text.toString();
        }
    }

    private static final class KeyWriters extends Serializers.Base {
        @Override
        public @Nullable JsonSerializer<?> findSerializer(
                SerializationConfig config, JavaType type, BeanDescription bean) {
            return Forms.isKey(type.getRawClass()) ? new KeyWriter() : null;
        }
    }

    private static final class KeyWriter extends JsonSerializer<Object> {
        @Override
        public void serialize(Object key, JsonGenerator out, SerializerProvider context) throws IOException {
            out.writeFieldName(Forms.keyOf(key));
        }
    }

    private static final class KeyReader extends KeyDeserializer {
        private final Class<?> type;

        KeyReader(Class<?> type) {
            this.type = type;
        }

        @Override
        public Object deserializeKey(String key, DeserializationContext context) throws IOException {
            try {
                return Forms.readKey(key, type);
            } catch (HwatuException fault) {
                throw badInput(context.getParser(), type, fault);
            }
        }
    }
}
