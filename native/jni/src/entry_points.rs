// The native methods. `lib.rs` includes this file to export them, and `native/codegen` to declare
// them in the bridge's `Native`.

natives! {
    fn version as "version"<'local>(_env) -> jint {
        fault::panic_if_armed(fault::ENTRY);
        Ok(wire::version() as jint)
    }

    fn open as "open"<'local>(_env) -> jlong {
        fault::panic_if_armed(fault::ENTRY);
        handles::open()
    }

    fn close as "close"<'local>(_env, handle: jlong) -> () {
        handles::close(handle)?;
        fault::panic_if_armed(fault::ENTRY);
        Ok(())
    }

    fn open_count as "openCount"<'local>(_env) -> jint {
        fault::panic_if_armed(fault::ENTRY);
        Ok(handles::count() as jint)
    }

    /// Returns the reply's length. If the buffer is too small, `fetch` gets the reply.
    fn call as "call"<'local>(
        env, handle: jlong, frame: JByteBuffer<'local>, length: jint, bodies: JByteBuffer<'local>, reply: JByteBuffer<'local>
    ) -> jint {
        let buffers = with_env(env, |env| CallBuffers::new(env, [&frame, &bodies, &reply]))?;
        handles::with(handle, |open| open.buffers.insert(buffers).call(&mut open.session, length))
    }

    /// A quicker `call` with the buffers of the last one, which the library keeps alive.
    fn call_again as "callAgain"<'local>(_env, handle: jlong, length: jint) -> jint {
        handles::with(handle, |Open { session, buffers }| {
            buffers.as_ref().ok_or(Failure::BadState("no call has given the buffers"))?.call(session, length)
        })
    }

    fn fetch as "fetch"<'local>(env, handle: jlong, reply: JByteBuffer<'local>) -> jint {
        let reply = with_env(env, |env| DirectBuffer::new(env, &reply))?;
        handles::with(handle, |Open { session, .. }| reply.fill_if_it_fits(session.reply()))
    }

    fn line as "line"<'local>(
        _env, handle: jlong, from_x: jdouble, from_y: jdouble, from_z: jdouble, to_x: jdouble, to_y: jdouble, to_z: jdouble
    ) -> jint {
        let segment = Segment::new(DVec3::new(from_x, from_y, from_z), DVec3::new(to_x, to_y, to_z));
        handles::with(handle, |Open { session, .. }| Ok(session.line(&segment) as jint))
    }

    /// Fills the reply with a code for each six doubles, and returns how many there are.
    fn lines as "lines"<'local>(env, handle: jlong, ends: JByteBuffer<'local>, reply: JByteBuffer<'local>) -> jint {
        let (ends, reply) = with_env(env, |env| Ok((DirectBuffer::new(env, &ends)?, DirectBuffer::new(env, &reply)?)))?;
        handles::with(handle, |Open { session, .. }| {
            ends.read(|ends| session.lines(ends));
            reply.fill_if_it_fits(session.reply())
        })
    }

    fn check_config as "checkConfig"<'local>(
        env, file_name: JByteArray<'local>, text: JByteArray<'local>, known_names: JByteArray<'local>
    ) -> JByteArray<'local> {
        fault::panic_if_armed(fault::ENTRY);
        with_env(env, |env| {
            let file_name = env.convert_byte_array(&file_name)?;
            let (text, known_names) = (env.convert_byte_array(&text)?, env.convert_byte_array(&known_names)?);
            let report = settings::check(&String::from_utf8_lossy(&file_name), &text, &known_names)?;
            Ok(env.byte_array_from_slice(report.as_bytes())?)
        })
    }

    fn traits as "traits"<'local>(env, config: JByteArray<'local>, kind: JByteArray<'local>) -> JByteArray<'local> {
        fault::panic_if_armed(fault::ENTRY);
        with_env(env, |env| {
            let report = settings::traits(&env.convert_byte_array(&config)?, &env.convert_byte_array(&kind)?)?;
            Ok(env.byte_array_from_slice(report.as_bytes())?)
        })
    }

    fn watches as "watches"<'local>(env, config: JByteArray<'local>, observer: JByteArray<'local>, target: JByteArray<'local>) -> jboolean {
        fault::panic_if_armed(fault::ENTRY);
        with_env(env, |env| {
            let (observer, target) = (env.convert_byte_array(&observer)?, env.convert_byte_array(&target)?);
            Ok(settings::watches(&env.convert_byte_array(&config)?, &observer, &target)?)
        })
    }

    fn blocks_file as "blocksFile"<'local>(env, blocks: JByteArray<'local>) -> JByteArray<'local> {
        fault::panic_if_armed(fault::ENTRY);
        with_env(env, |env| {
            let file = reports::blocks_file(&env.convert_byte_array(&blocks)?)?;
            Ok(env.byte_array_from_slice(file.as_bytes())?)
        })
    }

    /// For tests: arms one of `Wire.Faults`.
    fn arm_fault as "armFault"<'local>(_env, which: jint) -> () {
        fault::arm(which as u32);
        Ok(())
    }
}
