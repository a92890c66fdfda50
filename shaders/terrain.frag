uniform sampler2DArray atlas;
in vec4 place;
in vec3 light, tint, haze;
#ifdef SHARED_LAYERS
flat in vec3 tile;
#endif
out vec4 pixel;

#ifdef BLENDED
uniform vec3 origin;
in vec4 water, mirror;

const float OPAQUE_FROM = 40.0; // Where the deepest water hides its bed: LID_DISTANCE in src/render/sight.c.

// The slope of the ripples, in steps the size of a texel so that they match the art.
vec2 ripples(vec2 at) {
    at = floor(at * 16.0) / 16.0;
    float swell = wave(dot(at, vec2(19.0, 11.0) / 128.0) + moment.x * (52.0 / 256.0));
    float cross = wave(dot(at, vec2(-23.0, 47.0) / 128.0) + moment.x * (84.0 / 256.0) + 0.22 * swell);
    float chop = wave(dot(at, vec2(97.0, -29.0) / 128.0) + moment.x * (120.0 / 256.0) + 0.25 * cross);
    return vec2(0.7, 0.45) * swell + vec2(-0.4, 0.8) * cross + vec2(0.6, -0.25) * chop;
}

vec4 liquid(vec4 texel) {
    float nearness = inversesqrt(dot(water.xyz, water.xyz)), depth = water.w;
    vec3 ray = water.xyz * nearness;
    vec2 slope = ripples(water.xz - origin.xz) * mirror.x;
    float rough = (0.03 + 0.3 * moment.y) * min(0.22 + 14.0 * nearness, 1.0);
    // Each colour is absorbed by its own measure, so depth darkens the water and makes it purer.
    float deep = min(depth * (2.3 - 1.3 * depth), 1.0);
    vec3 body = texel.rgb * mix(1.7 - 0.85 * texel.rgb, 0.42 + 0.3 * texel.rgb, deep) * light;
    body *= 1.0 + slope.x * rough * 0.8;
    float most = mix(1.0, 0.88, clamp(nearness * OPAQUE_FROM - 1.0, 0.0, 1.0));
    float alpha = mix(texel.a * mix(1.0, 0.5, mirror.x), most, deep * mirror.x);
    // Far off and at a slant it hides its bed too, which src/render/skyline.c counts on.
    float near = clamp(nearness * OPAQUE_FROM - 1.0, 0.0, 1.0);
    alpha = mix(1.0, alpha, clamp(max(near, abs(ray.y) * 5.0 - 1.0), 0.0, 1.0));
    float foam = step(depth + slope.y * 0.012, 0.062) * mirror.x * 0.3;
    body = mix(body, light, foam);

    float steep = abs(ray.y - dot(ray.xz, slope) * rough);
    vec3 bounced = vec3(ray.xz + slope * (2.0 * rough * steep), abs(steep - dot(ray.xz, slope) * rough)).xzy;
    float shine = (0.04 + 0.72 * square(square(1.0 - min(steep, 1.0)))) * mirror.x;
    vec3 glint = direct.rgb * (2.6 * square(clamp(dot(normalize(bounced), beam.xyz) * 110.0 - 108.8, 0.0, 1.2)));
    vec3 seen = mix(body, (sky_color(bounced) * 0.92 + glint) * mirror.z, mirror.y);
    shine = min(shine + glint.r * mirror.x * mirror.y, 1.0);
    if (ray.y > 0.0) { // From below it is a window overhead, and further off a mirror of the murk.
        shine = clamp(1.3 - 1.5 * steep, 0.0, 0.9) * mirror.x;
        seen = body * 1.15;
    }
    float both = alpha + shine - alpha * shine;
    return vec4(mix(body, seen, shine / max(both, 0.001)), both);
}
#endif

void main() {
#ifdef SHARED_LAYERS
    // A merged quad repeats its texture, and the jump from one repeat to the next must not choose the mipmap.
    vec2 within = tile.xy + min(fract(place.xy), 0.999) * tile.z;
    vec4 texel = textureGrad(atlas, vec3(within, place.z), dFdx(place.xy) * tile.z, dFdy(place.xy) * tile.z);
#else
    vec4 texel = texture(atlas, place.xyz);
#endif
#ifdef CUT_OUT
    if (texel.a < 0.45) discard;
#endif
    texel.rgb *= 1.0 + tint * clamp((texel.g - texel.r) * 12.0 + 1.0, 0.0, 1.0);
#ifdef BLENDED
    pixel = mirror.w > 0.5 ? liquid(texel) : vec4(texel.rgb * light, texel.a);
    pixel = vec4(pixel.rgb + haze, water.y > 0.0 ? pixel.a * (1.0 - place.w) : pixel.a);
#else
    pixel = vec4(texel.rgb * light + haze, place.w); // The sky reads the alpha: see src/render/sky.h.
#endif
}
