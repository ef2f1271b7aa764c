function love.conf(settings)
  local modules = settings.modules
  modules.audio, modules.sound, modules.joystick = false, false, false
  modules.window = os.getenv("ERRAND") == "picture"
  modules.graphics = modules.window
end

function love.errorhandler(message)
  print(debug.traceback(tostring(message)))
  os.exit(1)
end
