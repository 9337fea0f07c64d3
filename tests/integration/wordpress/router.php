<?php
// The router of PHP's built-in server: WordPress's static files, and a post in a minimal theme.

if (preg_match('#^/wp-includes/.*\.(js|css)(\?|$)#', $_SERVER['REQUEST_URI'])) {
    return false;
}
require __DIR__ . '/config.php';
wp();
the_post();
?>
<!doctype html>
<html lang="en">
<head><?php wp_head(); ?></head>
<body><main><?php the_content(); ?></main><?php wp_footer(); ?></body>
</html>
