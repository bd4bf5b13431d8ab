@param Boolean wrong
@template.layout(title = "Sign in", body = @`
  <form class="card empty" method="post" action="/sign-in" data-plain>
    <h1>Sign in</h1>
    <p>Enter the token that this server was started with.</p>
    @if(wrong)
      <p id="problem" class="bad">That is not the token.</p>
    @endif
    <p class="inline">
      <input type="password" name="token" aria-label="Token" autocomplete="current-password" required autofocus>
      <button class="primary">Sign in</button>
    </p>
  </form>
`)
