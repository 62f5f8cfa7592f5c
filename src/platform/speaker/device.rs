//! The sound device, through miniaudio, which finds the system's libraries as it runs.

use maudio::{
    audio::sample_rate::SampleRate,
    backend::Backend,
    context::{Context, ContextBuilder},
    device::{
        Device,
        device_builder::{DeviceBuilder, DeviceBuilderOps},
    },
};

use crate::sound::{Mixer, SAMPLE_RATE};

/// Left out are JACK, which prints, and the null backend, which would mix for no one.
const BACKENDS: [Backend; 8] = [
    Backend::Wasapi,
    Backend::DSound,
    Backend::CoreAudio,
    Backend::Sndio,
    Backend::Audio4,
    Backend::PulseAudio,
    Backend::Alsa,
    Backend::Oss,
];

/// Shorter periods answer sooner, and cost more in waking up.
const PERIOD_MILLISECONDS: u32 = 25;

/// It plays until it is dropped.
pub struct Output {
    _device: Device<f32>,
}

impl Output {
    pub fn open(mut mixer: Mixer) -> Option<Self> {
        let context = BACKENDS.into_iter().find_map(connect)?;
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(2)
            .sample_rate(SampleRate::Custom(SAMPLE_RATE))
            .period_size_millis(PERIOD_MILLISECONDS)
            .fixed_callback_size(false)
            .with_callback(move |_, output| mixer.fill(output))
            .ok()?;
        device.device_start().ok()?;
        Some(Self { _device: device })
    }
}

fn connect(backend: Backend) -> Option<Context> {
    #[cfg(target_os = "linux")]
    if backend == Backend::Alsa {
        hush_alsa()?;
    }
    ContextBuilder::new().preferred_backends([backend]).build().ok()
}

/// Stops ALSA from printing its errors, of which a machine without a device has dozens.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "only a C function of ALSA's can quieten it")]
fn hush_alsa() -> Option<()> {
    use std::ffi::{c_char, c_int};

    type Text = *const c_char;
    type Handler = unsafe extern "C" fn(Text, c_int, Text, c_int, Text, ...);
    type SetHandler = unsafe extern "C" fn(Handler) -> c_int;
    unsafe extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: ...) {}

    // SAFETY: this is the system's library, which miniaudio is about to load in the same way.
    let alsa = unsafe { libloading::Library::new("libasound.so.2") }.ok()?;
    // SAFETY: both types are as ALSA's `error.h` declares them, and the handler reads no argument.
    unsafe { alsa.get::<SetHandler>(c"snd_lib_error_set_handler").ok()?(ignore) };
    // Unloading the library would forget the handler.
    std::mem::forget(alsa);
    Some(())
}
