//! Waits for a timer, but stops for input. miniquad's own loop can wait for input alone, and draws
//! a frame whenever a wait here ends.

pub use system::wait_for_input;

/// Where input cannot be seen coming, the loop has to look for it ten times a second.
#[cfg(not(windows))]
fn nap(most: std::time::Duration) {
    std::thread::sleep(most.min(std::time::Duration::from_millis(100)));
}

#[cfg(target_os = "linux")]
mod system {
    use macroquad::miniquad::native::module::Module;
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use std::ffi::{c_int, c_void};
    use std::os::fd::BorrowedFd;
    use std::time::{Duration, Instant};

    type Display = *mut c_void;
    type Question = extern "C" fn(Display) -> c_int;

    pub fn wait_for_input(most: Duration) {
        wait_on_x11(Instant::now() + most).unwrap_or_else(|| super::nap(most));
    }

    /// Watches miniquad's own connection, which GLX knows. None under Wayland or EGL.
    fn wait_on_x11(deadline: Instant) -> Option<()> {
        let (glx, xlib) = (Module::load("libGL.so.1").ok()?, Module::load("libX11.so.6").ok()?);
        let current: extern "C" fn() -> Display = glx.get_symbol("glXGetCurrentDisplay").ok()?;
        let pending: Question = xlib.get_symbol("XPending").ok()?;
        let socket: Question = xlib.get_symbol("XConnectionNumber").ok()?;
        let display = Some(current()).filter(|display| !display.is_null())?;
        // SAFETY: the connection stays open for as long as the window does.
        let socket = unsafe { BorrowedFd::borrow_raw(socket(display)) };
        // Not all that comes over the socket is input.
        while pending(display) == 0
            && let Some(left) = deadline.checked_duration_since(Instant::now())
        {
            poll(&mut [PollFd::new(&socket, PollFlags::IN)], Some(&Timespec::try_from(left).ok()?)).ok()?;
        }
        Some(())
    }
}

#[cfg(windows)]
mod system {
    use std::time::Duration;
    use windows_sys::Win32::UI::WindowsAndMessaging::{
        MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, QS_ALLINPUT,
    };

    pub fn wait_for_input(most: Duration) {
        let milliseconds = most.as_millis() as u32 + 1;
        // SAFETY: with no handles given, it only watches this thread's message queue.
        unsafe {
            MsgWaitForMultipleObjectsEx(0, std::ptr::null(), milliseconds, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
        };
    }
}

#[cfg(not(any(target_os = "linux", windows)))]
mod system {
    pub fn wait_for_input(most: std::time::Duration) {
        super::nap(most);
    }
}
